"""A client of the Debug Adapter Protocol."""

import contextlib
import json
import queue
import re
import socket
import subprocess
import threading

from harness import MANIPLE

PATIENCE = 60


class Client:
    def __init__(self, case, *arguments, env=None):
        self.case = case
        self.process = subprocess.Popen([MANIPLE, "debug", *map(str, arguments)], cwd=case.folder, env=env or case.env,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.streams = [self.process.stdin, self.process.stdout, self.process.stderr]
        self.reader = None
        case.addCleanup(self.close)
        self.out, self.source = self.process.stdin, self.process.stdout
        if "--port" in arguments:
            port = int(re.search(rb"127\.0\.0\.1:(\d+)", self.process.stderr.readline())[1])
            link = socket.create_connection(("127.0.0.1", port))
            self.out, self.source = link.makefile("wb"), link.makefile("rb")
            self.streams += [self.out, self.source, link]
        self.inbox = queue.Queue()
        self.events = []
        self.seq = self.received = 0
        self.reader = threading.Thread(target=self.read)
        self.reader.start()

    def read(self):
        """Anything but a message on the stream ends it."""
        with contextlib.suppress(ConnectionError):
            while header := re.fullmatch(rb"Content-Length: (\d+)\r\n\r\n", self.source.readline() + self.source.readline()):
                self.inbox.put(json.loads(self.source.read(int(header[1]))))
        self.inbox.put(None)

    def receive(self):
        message = self.inbox.get(timeout=PATIENCE)
        self.case.assertIsNotNone(message, f"the adapter has gone, after {self.events[-5:]}")
        self.received += 1
        self.case.assertEqual(message["seq"], self.received)
        if message["type"] == "event":
            self.events.append(message)
            self.case.assertNotIn("the debugger failed", message.get("body", {}).get("output", ""))
        return message

    def send(self, body):
        self.out.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.out.flush()

    def exchange(self, command, **arguments):
        self.seq += 1
        self.send(json.dumps({"seq": self.seq, "type": "request", "command": command, "arguments": arguments}, ensure_ascii=False).encode())
        while (message := self.receive())["type"] != "response":
            pass
        self.case.assertEqual((message["request_seq"], message["command"]), (self.seq, command))
        return message

    def ask(self, command, **arguments):
        response = self.exchange(command, **arguments)
        self.case.assertTrue(response["success"], response)
        return response["body"]

    def refusal(self, command, **arguments):
        response = self.exchange(command, **arguments)
        self.case.assertFalse(response["success"], response)
        return response["message"]

    def wait(self, name, text=""):
        """Takes the first event of that name that has the text."""
        while True:
            for event in self.events:
                if event["event"] == name and text in json.dumps(event, ensure_ascii=False):
                    self.events.remove(event)
                    return event.get("body")
            self.case.assertNotIn("terminated", [event["event"] for event in self.events], self.events[-5:])
            self.receive()

    def begin(self, breakpoints=None, exceptions=(), **launch):
        """`breakpoints` are lines or whole breakpoints, by path. Gives what the adapter says of them."""
        self.ask("initialize", adapterID="maniple")
        self.wait("initialized")
        self.ask("launch", **launch)
        answers = [each for path, wishes in (breakpoints or {}).items() for each in self.set_breakpoints(path, *wishes)]
        self.ask("setExceptionBreakpoints", filters=exceptions)
        self.ask("configurationDone")
        return answers

    def set_breakpoints(self, path, *wishes):
        wishes = [{"line": wish} if isinstance(wish, int) else wish for wish in wishes]
        return self.ask("setBreakpoints", source={"path": str(self.case.folder / path)}, breakpoints=wishes)["breakpoints"]

    def stop(self, reason):
        """Waits for the next stop, and gives its file's name and line."""
        self.cause = self.wait("stopped")
        self.frames = self.ask("stackTrace", threadId=self.cause["threadId"])["stackFrames"]
        place = f"{self.frames[0].get('source', {}).get('name')}:{self.frames[0]['line']}"
        self.case.assertEqual(self.cause["reason"], reason, place)
        return place

    def go(self, command, reason="step"):
        self.ask(command, threadId=1)
        return self.stop(reason)

    def value(self, expression, frame=0):
        return self.ask("evaluate", expression=expression, frameId=self.frames[frame]["id"])["result"]

    def open(self, *names, frame=0):
        """The variables under a path that starts with the beginning of a scope's name."""
        scopes = self.ask("scopes", frameId=self.frames[frame]["id"])["scopes"]
        self.opened = next(scope for scope in scopes if scope["name"].startswith(names[0]))["variablesReference"]
        for name in names[1:] + (None,):
            variables = {each["name"]: each for each in self.ask("variables", variablesReference=self.opened)["variables"]}
            self.opened = variables[name]["variablesReference"] if name else self.opened
        return {name: each["value"] for name, each in variables.items()}

    def output(self, category):
        return "".join(event["body"]["output"] for event in self.events if event["event"] == "output" and event["body"]["category"] == category)

    def finish(self, status=0):
        """Lets it run to its end, with no further stop."""
        self.ask("continue", threadId=1) if hasattr(self, "frames") else None
        while not {"exited", "stopped"} & {event["event"] for event in self.events}:
            self.receive()
        self.case.assertNotIn("stopped", [event["event"] for event in self.events])
        self.case.assertEqual(self.wait("exited"), {"exitCode": status})
        self.wait("terminated")
        self.leave(status)

    def leave(self, status=0):
        self.ask("disconnect")
        self.case.assertEqual(self.process.wait(PATIENCE), status)

    def close(self):
        self.process.kill()
        self.process.wait()
        if self.reader:
            self.reader.join()
        for stream in self.streams:
            with contextlib.suppress(OSError):
                stream.close()
