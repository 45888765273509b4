"""A small OpenID Connect provider on loopback: discovery, a page to choose a user on, PKCE and RS256."""

import base64
import json
import secrets
import threading
import time
from hashlib import sha256
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from joserfc import jwt
from joserfc.jwk import RSAKey

CLIENT, SECRET = "memjudge", "client-secret"


class OidcProvider(ThreadingHTTPServer):
    def __init__(self, people):
        """Each person's claims, by subject."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.people, self.grants = people, {}
        self.key = self.signing_key = RSAKey.generate_key(2048, {"kid": "1"})
        self.environment = {
            "MEMJUDGE_OIDC_ISSUER": self.url,
            "MEMJUDGE_OIDC_CLIENT_ID": CLIENT,
            "MEMJUDGE_OIDC_CLIENT_SECRET": SECRET,
        }

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, provider = urlsplit(self.path), self.server
        if url.path == "/.well-known/openid-configuration":
            self._send(
                {
                    "issuer": provider.url,
                    "authorization_endpoint": f"{provider.url}/authorize",
                    "token_endpoint": f"{provider.url}/token",
                    "userinfo_endpoint": f"{provider.url}/userinfo",
                    "jwks_uri": f"{provider.url}/keys",
                    "id_token_signing_alg_values_supported": ["RS256"],
                    "code_challenge_methods_supported": ["S256"],
                }
            )
        elif url.path == "/keys":
            self._send({"keys": [provider.key.as_dict(private=False)]})
        elif url.path == "/userinfo":
            subject = self.headers["Authorization"].removeprefix("Bearer ")
            self._send({"sub": subject, **provider.people[subject]})
        elif url.path == "/authorize":
            asked, answers = dict(parse_qsl(url.query)), {"Cancel": {"error": "access_denied"}}
            for subject in provider.people:
                provider.grants[code := secrets.token_hex()] = subject, asked
                answers[subject] = {"code": code}
            links = {
                name: f"{asked['redirect_uri']}?{urlencode({**answer, 'state': asked['state']})}"
                for name, answer in answers.items()
            }
            self._send("".join(f'<p><a href="{escape(to)}">{name}</a>' for name, to in links.items()))
        else:
            self._send({}, 404)

    def do_POST(self):
        provider = self.server
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        subject, asked = provider.grants.pop(form["code"], (None, {}))
        challenge = base64.urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest()).rstrip(b"=")
        client = f"Basic {base64.b64encode(f'{CLIENT}:{SECRET}'.encode()).decode()}"
        if self.headers["Authorization"] != client or asked.get("code_challenge") != challenge.decode():
            return self._send({"error": "invalid_grant"}, 400)
        now = int(time.time())
        claims = {"iss": provider.url, "sub": subject, "aud": CLIENT, "iat": now, "exp": now + 300}
        claims |= {"nonce": asked["nonce"], **provider.people[subject]}
        claims.pop("email_verified", None)  # As with Okta, only UserInfo has it.
        token = jwt.encode({"alg": "RS256", "kid": "1"}, claims, provider.signing_key)
        return self._send({"access_token": subject, "token_type": "Bearer", "id_token": token})

    def _send(self, content, status=200):
        is_page = isinstance(content, str)
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        self.end_headers()
        self.wfile.write((content if is_page else json.dumps(content)).encode())

    def log_message(self, *_):
        pass
