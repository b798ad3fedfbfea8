"""Where the server listens, who can reach it there, and its links as QR codes."""

from ipaddress import ip_address
from itertools import zip_longest

import ifaddr
import segno

from gmscreen.rules.kernel import Refusal

THIS_COMPUTER = "127.0.0.1"
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def room_addresses() -> list[str]:
    """This computer's addresses on private networks, such as the room's Wi-Fi."""
    own = (ip_address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str))
    return [str(each) for each in own if each.is_private and not each.is_loopback and not each.is_link_local]


def read_host(word: str) -> str:
    """One address, since each link has to name it. `room` is this computer's first on a private network."""
    if word == "localhost":
        return THIS_COMPUTER
    if word == "room":
        if found := room_addresses():
            return found[0]
        raise Refusal("This computer is on no private network. Join the room's Wi-Fi, or give --host an address.")
    try:
        address = ip_address(word)
    except ValueError:
        raise Refusal(f"'{word}' is not an address. Give `room`, or one such as 192.168.1.20.") from None
    if address.is_unspecified:
        raise Refusal(f"A link cannot lead to {word}. Give `room`, or one of this computer's addresses.")
    return str(address)


def who_can_connect(host: str) -> str:
    address = ip_address(host)
    if address.is_loopback:
        return "Only this computer can connect."
    who = "Anyone on this network" if address.is_private else "Anyone on the internet"
    return f"{who} can connect to {host}. They need a link to see anything, but links and pages travel unencrypted."


def base_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def qr_code(url: str) -> list[str]:
    """Two rows of the code to a line, to be shown black on white."""
    rows = list(segno.make_qr(url, error="L").matrix_iter(border=2))
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    return ["".join(_HALVES[cell] for cell in zip(upper, lower, strict=True)) for upper, lower in pairs]
