#pragma once

#include "network/transport/Transport.h"

#include <gnutls/gnutls.h>
#include <span>

/// Keys and TLS 1.3, through GnuTLS. Both ends show a raw Ed25519 key (RFC 7250), so there are no certificates.
namespace maniple
{

/// Owns a GnuTLS object.
template<class Pointer>
using TlsHandle = std::unique_ptr<std::remove_pointer_t<Pointer>, void (*)(Pointer)>;

void FillRandom(std::span<std::uint8_t> bytes);

/// A new private key, as PEM.
std::string GenerateSecretKey();

/// One end's key, ready for handshakes.
class TlsCredentials
{
public:
	/// Throws if `secret` is no Ed25519 private key in PEM.
	explicit TlsCredentials(const std::string& secret);

	const std::string& GetKey() const { return key; }

	/// Starts a TLS session for QUIC, which fails unless the other end proves a key. It must not outlive these
	/// credentials.
	TlsHandle<gnutls_session_t> StartSession(bool isServer) const;

private:
	TlsHandle<gnutls_certificate_credentials_t> credentials;
	std::string key;
};

/// The fingerprint of the key that the other end proved in a finished handshake. Nothing for another kind of key.
std::optional<std::string> FindPeerKey(gnutls_session_t session);

} // namespace maniple
