"""`host --upnp` behind miniupnpd. The home, its router and the internet are network namespaces with no way out."""

import os
import re
import shutil
import subprocess

from harness import MANIPLE, Running
from network import NetworkCase

PATH = os.environ["PATH"] + ":/usr/sbin:/sbin"

# miniupnpd refuses the ranges that are set aside for examples, as it does private ones.
PUBLIC = "11.0.0.1"

# Nothing comes in but what miniupnpd lets in.
FIREWALL = """
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain forward { type filter hook forward priority 0; policy drop; iifname "lan" accept; jump miniupnpd; }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; }
}
"""


class Machine:
    """A network namespace, which lasts as long as the test. `beside` is one that it can be wired to."""

    def __init__(self, case, beside=None):
        self.case = case
        unshare = [*beside.enter, "unshare", "--net"] if beside else ["unshare", "--user", "--map-root-user", "--net"]
        holder = Running(case, [*unshare[1:], "sh", "-c", "echo made; exec cat"], case.env, unshare[0])
        holder.expect("made")
        self.pid = holder.process.pid
        self.enter = ["nsenter", "--target", str(self.pid), "--user", "--net", "--preserve-credentials"]
        self.run("ip link set lo up")

    def run(self, script):
        return self.case.call(*self.enter, "sh", "-ec", script).stdout

    def start(self, *command, home="home"):
        env = {**self.case.env, "XDG_DATA_HOME": str(self.case.folder / home)}
        return Running(self.case, [*self.enter[1:], *command], env, self.enter[0])


class Upnp(NetworkCase):
    def setUp(self):
        super().setUp()
        self.env["PATH"] = PATH
        for program in ("unshare", "nsenter", "ip", "nft", "miniupnpd"):
            if not shutil.which(program, path=PATH):
                self.skipTest(f"{program} is not installed")
        self.write("firewall", FIREWALL)
        trial = subprocess.run(["unshare", "--user", "--map-root-user", "--net", "sh", "-ec", "ip link add type veth; nft -f firewall"],
                               cwd=self.folder, env=self.env, capture_output=True, text=True)
        if trial.returncode != 0:
            self.skipTest(f"no network namespace with veth and nftables can be made here: {trial.stderr.strip()}")

        self.router = Machine(self)
        self.home, self.internet = Machine(self, self.router), Machine(self, self.router)
        for name, machine, near, far in (("lan", self.home, "192.168.7.1", "192.168.7.2"), ("wan", self.internet, PUBLIC, "11.0.0.2")):
            self.router.run(f"ip link add name {name} type veth peer name eth0 netns {machine.pid}; "
                            f"ip address add {near}/24 dev {name}; ip link set {name} up")
            machine.run(f"ip address add {far}/24 dev eth0; ip link set eth0 up")
        self.home.run("ip route add default via 192.168.7.1")
        self.router.run("echo 1 >/proc/sys/net/ipv4/ip_forward; nft -f firewall")

    def start_upnp(self, rule="allow 1024-65535 192.168.7.0/24 1024-65535"):
        self.write("miniupnpd.conf", "\n".join((
            "ext_ifname=wan", "listening_ip=lan", "ipv6_disable=yes", "secure_mode=yes", "uuid=6d616e69-706c-4500-8000-000000000001",
            f"minissdpdsocket={self.folder}/none", "upnp_table_name=filter", "upnp_nat_table_name=filter", "upnp_forward_chain=miniupnpd",
            "upnp_nat_chain=prerouting_miniupnpd", "upnp_nat_postrouting_chain=postrouting_miniupnpd", rule, "deny 0-65535 0.0.0.0/0 0-65535", "")))
        self.router.start("miniupnpd", "-d", "-f", "miniupnpd.conf", "-P", "miniupnpd.pid").expect("HTTP listening")

    def host_at_home(self, *flags):
        host = self.home.start(MANIPLE, "host", "--mod", "m", "--headless", "--players", 1, "--ticks", 20, "--upnp", *flags)
        host.expect("listening")
        return host

    def play(self, host, machine, address):
        client = machine.start(MANIPLE, "join", address, "--headless", home="guest")
        self.assertRegex(self.agree(host, client), "^tick 20 ")

    def forwarded(self):
        """The router's open UDP ports, each with where it leads."""
        return dict(re.findall(r"dport (\d+) dnat ip to (\S+)", self.router.run("nft list chain inet filter prerouting_miniupnpd")))

    def test_a_player_on_the_internet_joins_through_the_router_whose_port_closes_at_the_end(self):
        self.start_upnp()
        host = self.host_at_home("--port", 20595)
        self.assertIn(f"{PUBLIC}:20595", host.expect("the router"))
        self.assertEqual(self.forwarded(), {"20595": "192.168.7.2:20595"})
        self.play(host, self.internet, f"{PUBLIC}:20595")
        self.assertEqual(self.forwarded(), {})

    def test_the_next_port_is_opened_if_another_machine_at_home_has_ours(self):
        self.start_upnp()
        other = self.host_at_home("--port", 20595)
        other.expect(f"{PUBLIC}:20595")
        other.close()
        self.home.run("ip address flush dev eth0; ip address add 192.168.7.3/24 dev eth0; ip route add default via 192.168.7.1")
        host = self.host_at_home("--bind", "192.168.7.3", "--port", 20595)
        self.assertIn(f"{PUBLIC}:20596", host.expect("the router"))
        self.play(host, self.internet, f"{PUBLIC}:20596")
        self.assertEqual(self.forwarded(), {"20595": "192.168.7.2:20595"})

    def test_a_refusal_is_reported_and_players_at_home_can_still_join(self):
        self.start_upnp(rule="")
        host = self.host_at_home("--port", 20595)
        self.assertIn("the router refused", host.expect("cannot open UDP port 20595"))
        self.play(host, self.home, "192.168.7.2:20595")

    def test_a_router_without_upnp_is_reported(self):
        self.assertIn("no router answered", self.host_at_home("--port", 20595).expect("cannot open UDP port 20595"))

    def test_a_router_behind_another_is_reported(self):
        self.router.run("ip address flush dev wan; ip address add 100.64.0.9/24 dev wan")
        self.start_upnp()
        self.assertIn("no public address", self.host_at_home("--port", 20595).expect("cannot open UDP port 20595"))
        self.assertEqual(self.forwarded(), {})

    def test_a_host_on_loopback_asks_no_router(self):
        self.start_upnp()
        self.assertIn("choose another --bind", self.host_at_home("--bind", "127.0.0.1").expect("cannot open UDP port"))
        self.assertEqual(self.forwarded(), {})
