"""A stand-in for a browser's push service, which opens what it is sent as the browser would."""

import base64
import contextlib
import http.server
import os
import queue
import re
import threading

import jwt
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from tests.support.processes import PATIENCE_S


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def hkdf(salt, secret, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class PushService(contextlib.AbstractContextManager):
    def __init__(self):
        self.status, self.requests = 201, queue.Queue()
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.point = self.key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
        service = self

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(service.status)
                self.end_headers()
                service.requests.put((self.headers, body))

        self.server = http.server.HTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever).start()

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()

    def subscription(self):
        return {"endpoint": f"{self.origin}/send/1",
                "keys": {"p256dh": encoded(self.point), "auth": encoded(self.auth)}}

    def next_message(self, server_key):
        """Its text, once its signature has been checked against the key that was subscribed to."""
        headers, body = self.requests.get(timeout=PATIENCE_S)
        token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", headers["Authorization"]).groups()
        assert (key, headers["Content-Encoding"]) == (server_key, "aes128gcm")
        jwt.decode(token, public_key(base64.urlsafe_b64decode(key + "=")), ["ES256"],
                   audience=self.origin, options={"require": ["exp", "sub"]})
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        secret = hkdf(self.auth, self.key.exchange(ec.ECDH(), public_key(sender)),
                      b"WebPush: info\0" + self.point + sender, 32)
        cipher = AESGCM(hkdf(salt, secret, b"Content-Encoding: aes128gcm\0", 16))
        nonce = hkdf(salt, secret, b"Content-Encoding: nonce\0", 12)
        return cipher.decrypt(nonce, sealed, None).removesuffix(b"\2").decode()
