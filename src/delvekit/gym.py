"""Importing this registers "delvekit/Torchlight-v0" and the others with Gymnasium."""

from delvekit.lab.extras import need

need("delvekit.lab.environment", "gym").register()
