"""Importing this makes sure of Gymnasium, with "delvekit/Torchlight-v1" and the others, or says how to install it."""

from delvekit.lab.extras import need
from delvekit.lab.registration import register

register(need("gymnasium", "gym"))
