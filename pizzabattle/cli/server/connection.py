"""The line between a page and its kernel, for `serve` and `lab`."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Sends each message at once.

    A kernel says "busy" before it answers, and TCP would hold the answer until the browser had
    acknowledged that, which it may put off for 40 ms or more.
    """

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()
