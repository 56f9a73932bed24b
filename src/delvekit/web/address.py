"""Where guests find the server."""

import ipaddress
import re
from dataclasses import dataclass, replace

from delvekit.core.errors import DelvekitError, quoted

HOST_AND_PORT = r"(?:[a-z0-9._-]+|\[[0-9a-f:.]+\])(?::[0-9]{1,5})?"
PUBLIC_URL = re.compile(rf"(https?)://({HOST_AND_PORT})((?:/[\w~-][\w.~-]*)*)/?", re.ASCII | re.IGNORECASE)
USUAL_PORTS = {"http": ":80", "https": ":443"}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def names_loopback(host_header: str) -> bool:
    name, _, port = host_header.rpartition(":")
    return is_loopback(name if port.isdigit() else host_header)


@dataclass(frozen=True)
class Address:
    origin: str
    prefix: str = ""
    """The sub-path, with a slash at its head and none at its end."""
    is_public: bool = False
    """Whether it is a proxy's."""
    is_local: bool = False
    """Whether only this computer can reach it."""

    @classmethod
    def public(cls, url: str) -> "Address":
        found = PUBLIC_URL.fullmatch(url.strip())
        if not found:
            raise DelvekitError(
                f"--public-url is {quoted(url)}. Give the address that guests will open, such as "
                "https://example.org/delvekit, with no query and only plain letters, digits and dashes in its path."
            )
        scheme = found[1].lower()
        return cls(f"{scheme}://{found[2].lower().removesuffix(USUAL_PORTS[scheme])}", found[3], is_public=True)

    @property
    def url(self) -> str:
        return f"{self.origin}{self.prefix}/"

    @property
    def is_secure(self) -> bool:
        return self.origin.startswith("https:")

    def as_reached_by(self, host_header: str) -> "Address":
        """The name by which the host's own browser came is likelier to work on a phone than the computer's."""
        is_usable = re.fullmatch(HOST_AND_PORT, host_header, re.IGNORECASE) and not names_loopback(host_header)
        return replace(self, origin=f"http://{host_header}") if is_usable and not self.is_public else self
