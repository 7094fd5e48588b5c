#include "network/transport/Tls.h"

#include "core/Error.h"

#include <array>
#include <fmt/format.h>
#include <gnutls/abstract.h>
#include <gnutls/crypto.h>
#include <ngtcp2/ngtcp2_crypto_gnutls.h>

namespace maniple
{
namespace
{

/// QUIC forbids the messages that make TLS 1.3 look like 1.2.
constexpr const char* TlsPriorities =
	"NONE:+VERS-TLS1.3:+AES-128-GCM:+CHACHA20-POLY1305:+AEAD:+GROUP-X25519:"
	"+SIGN-EDDSA-ED25519:+CTYPE-CLI-RAWPK:+CTYPE-SRV-RAWPK:%DISABLE_TLS13_COMPAT_MODE";

/// Names the framing of messages. The game's protocol has a version of its own, so that its refusal can say why.
constexpr std::string_view TlsProtocolName = "maniple/1";

void CheckTls(int status)
{
	if (status < 0)
		throw Error("GnuTLS failed: {}", gnutls_strerror(status));
}

template<class Pointer>
TlsHandle<Pointer> MakeTlsHandle(int (*create)(Pointer*), void (*destroy)(Pointer))
{
	Pointer made = nullptr;
	CheckTls(create(&made));
	return {made, destroy};
}

gnutls_datum_t AsDatum(std::string_view bytes)
{
	return {reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data())), static_cast<unsigned>(bytes.size())};
}

/// Copies bytes that GnuTLS has allocated, and frees them.
std::string TakeDatum(gnutls_datum_t datum)
{
	std::string bytes(datum.data, datum.data + datum.size);
	gnutls_free(datum.data);
	return bytes;
}

bool IsEd25519(gnutls_pubkey_t key)
{
	return gnutls_pubkey_get_pk_algorithm(key, nullptr) == GNUTLS_PK_EDDSA_ED25519;
}

std::string ExportPublicKey(gnutls_pubkey_t key, gnutls_x509_crt_fmt_t format)
{
	gnutls_datum_t exported{};
	CheckTls(gnutls_pubkey_export2(key, format, &exported));
	return TakeDatum(exported);
}

/// Hashes the key as GnuTLS encodes it again, so that another encoding of one key cannot give a second fingerprint.
std::string FingerprintKey(gnutls_pubkey_t key)
{
	const std::string encoded = ExportPublicKey(key, GNUTLS_X509_FMT_DER);
	std::array<std::uint8_t, 32> digest{};
	CheckTls(gnutls_hash_fast(GNUTLS_DIG_SHA256, encoded.data(), encoded.size(), digest.data()));
	return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace

void FillRandom(std::span<std::uint8_t> bytes)
{
	CheckTls(gnutls_rnd(GNUTLS_RND_RANDOM, bytes.data(), bytes.size()));
}

std::string GenerateSecretKey()
{
	const auto secret = MakeTlsHandle(gnutls_x509_privkey_init, gnutls_x509_privkey_deinit);
	CheckTls(gnutls_x509_privkey_generate(
		secret.get(), GNUTLS_PK_EDDSA_ED25519, GNUTLS_CURVE_TO_BITS(GNUTLS_ECC_CURVE_ED25519), 0));
	gnutls_datum_t exported{};
	CheckTls(
		gnutls_x509_privkey_export2_pkcs8(secret.get(), GNUTLS_X509_FMT_PEM, nullptr, GNUTLS_PKCS_PLAIN, &exported));
	return TakeDatum(exported);
}

TlsCredentials::TlsCredentials(const std::string& secret) :
	credentials(MakeTlsHandle(gnutls_certificate_allocate_credentials, gnutls_certificate_free_credentials))
{
	const gnutls_datum_t secretText = AsDatum(secret);
	const auto privateKey = MakeTlsHandle(gnutls_privkey_init, gnutls_privkey_deinit);
	const auto publicKey = MakeTlsHandle(gnutls_pubkey_init, gnutls_pubkey_deinit);
	if (gnutls_privkey_import_x509_raw(privateKey.get(), &secretText, GNUTLS_X509_FMT_PEM, nullptr, 0) < 0 ||
		gnutls_pubkey_import_privkey(publicKey.get(), privateKey.get(), 0, 0) < 0 || !IsEd25519(publicKey.get()))
		throw Error("this is no Ed25519 private key in PEM");
	key = FingerprintKey(publicKey.get());

	const std::string shown = ExportPublicKey(publicKey.get(), GNUTLS_X509_FMT_PEM);
	const gnutls_datum_t shownText = AsDatum(shown);
	CheckTls(gnutls_certificate_set_rawpk_key_mem(
		credentials.get(), &shownText, &secretText, GNUTLS_X509_FMT_PEM, nullptr, 0, nullptr, 0, 0));
}

TlsHandle<gnutls_session_t> TlsCredentials::StartSession(bool isServer) const
{
	gnutls_session_t made = nullptr;
	// With no tickets there is no resumed session, so each connection proves its key anew.
	CheckTls(gnutls_init(&made, (isServer ? GNUTLS_SERVER : GNUTLS_CLIENT) | GNUTLS_ENABLE_RAWPK | GNUTLS_NO_TICKETS));
	TlsHandle<gnutls_session_t> session(made, gnutls_deinit);
	CheckTls(gnutls_priority_set_direct(made, TlsPriorities, nullptr));
	CheckTls(gnutls_credentials_set(made, GNUTLS_CRD_CERTIFICATE, credentials.get()));
	const gnutls_datum_t protocol = AsDatum(TlsProtocolName);
	CheckTls(gnutls_alpn_set_protocols(made, &protocol, 1, GNUTLS_ALPN_MANDATORY));
	if (isServer)
		gnutls_certificate_server_set_request(made, GNUTLS_CERT_REQUIRE);
	CheckTls(isServer ? ngtcp2_crypto_gnutls_configure_server_session(made)
					  : ngtcp2_crypto_gnutls_configure_client_session(made));
	return session;
}

std::optional<std::string> FindPeerKey(gnutls_session_t session)
{
	unsigned count = 0;
	const gnutls_datum_t* shown = gnutls_certificate_get_peers(session, &count);
	const auto key = MakeTlsHandle(gnutls_pubkey_init, gnutls_pubkey_deinit);
	if (!shown || count != 1 || gnutls_certificate_type_get2(session, GNUTLS_CTYPE_PEERS) != GNUTLS_CRT_RAWPK ||
		gnutls_pubkey_import(key.get(), shown, GNUTLS_X509_FMT_DER) < 0 || !IsEd25519(key.get()))
		return std::nullopt;
	return FingerprintKey(key.get());
}

} // namespace maniple
