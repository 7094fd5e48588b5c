"""Hosts and clients on loopback, and a bad network to put between them."""

import heapq
import random
import re
import select
import socket
import threading
import time

from harness import Case, component, script, template

FAST = "--speed", "max"

# Entities 2 to 301 are archers. `mood` is overwritten in every tick, and `hitpoints` never is.
GAME = (template("units/archer", "<Health/><Ownership/><Position/>"),
        component("network/game/Health"),
        component("network/game/Main"),
        {"simulation/helpers/Orders.js": script("network/game/Orders")})


def result(output):
    """The last line of a machine's results."""
    return re.findall(r"^tick \d+ hash \w+$", output, re.M)[-1]


def port_of(host):
    """Waits until a host listens, and gives its port."""
    return int(re.search(r"port\D+(\d+)", host.expect("listening"))[1])


class NetworkCase(Case):
    def setUp(self):
        super().setUp()
        self.mod(*GAME, tickMs=16)

    def host(self, *flags, players=1, match=("--mod", "m")):
        host = self.start("host", *match, "--headless", "--bind", "127.0.0.1", "--port", 0, "--players", players, *flags)
        self.port = port_of(host)
        return host

    def join(self, *flags, port=None, home=None, wait="joined as"):
        env = {**self.env, "XDG_DATA_HOME": str(self.folder / home)} if home else self.env
        client = self.start("join", f"127.0.0.1:{port or self.port}", "--headless", *flags, env=env)
        client.greeting = wait and client.expect(wait)
        return client

    def refusal(self, *flags, **options):
        return self.join(*flags, wait=None, **options).finish(1)

    def agree(self, *machines, timeout=90):
        results = {result(machine.finish(timeout=timeout)) for machine in machines}
        self.assertEqual(len(results), 1, results)
        return results.pop()


class Relay:
    """Passes datagrams to and from a port of this test's host. A round trip takes 150 ms on average; jitter reorders
    the packets, and one in twenty is lost, each way."""

    def __init__(self, case, port):
        self.front = self.open()
        self.port, self.host = self.front.getsockname()[1], ("127.0.0.1", port)
        self.backs, self.clients, self.due = {}, {}, []
        self.random, self.running, self.lost = random.Random(1), True, 0
        thread = threading.Thread(target=self.run)
        thread.start()
        case.addCleanup(lambda: (setattr(self, "running", False), thread.join(), [each.close() for each in (self.front, *self.clients)]))

    @staticmethod
    def open():
        made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        made.bind(("127.0.0.1", 0))
        return made

    def run(self):
        while self.running:
            for source in select.select([self.front, *self.clients], [], [], 0.002)[0]:
                data, sender = source.recvfrom(65536)
                if source is self.front and sender not in self.backs:
                    self.backs[sender] = self.open()
                    self.clients[self.backs[sender]] = sender
                route = (self.backs[sender], self.host) if source is self.front else (self.front, self.clients[source])
                if self.random.random() < 0.05:
                    self.lost += 1
                else:
                    heapq.heappush(self.due, (time.monotonic() + self.random.uniform(0.055, 0.095), id(data), data, route))
            while self.due and self.due[0][0] <= time.monotonic():
                _, _, data, (out, target) = heapq.heappop(self.due)
                out.sendto(data, target)
