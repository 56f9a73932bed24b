"""Importing this registers "delvekit/Torchlight-v0" and the others with Gymnasium."""

from delvekit.lab.environment import register

register()
