#include "network/match/Secrets.h"

#include "core/Error.h"

#include <array>
#include <fmt/format.h>
#include <sodium.h>

namespace maniple
{
namespace
{

using Secret = std::array<unsigned char, crypto_pwhash_SALTBYTES>;

void Start()
{
	if (sodium_init() < 0)
		throw Error("cannot start libsodium");
}

std::string ToHex(const Secret& secret)
{
	return fmt::format("{:02x}", fmt::join(secret, ""));
}

Secret Mix(const std::string& text)
{
	Start();
	Secret mixed{};
	crypto_generichash(
		mixed.data(), mixed.size(), reinterpret_cast<const unsigned char*>(text.data()), text.size(), nullptr, 0);
	return mixed;
}

} // namespace

std::string MakeSecret()
{
	Start();
	Secret secret{};
	randombytes_buf(secret.data(), secret.size());
	return ToHex(secret);
}

std::string StretchPassword(const std::string& password, const std::string& salt)
{
	Secret stretched{};
	if (crypto_pwhash(stretched.data(), stretched.size(), password.data(), password.size(), Mix(salt).data(),
			crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0)
		throw std::bad_alloc();
	return ToHex(stretched);
}

std::string Prove(
	const std::string& stretched, const std::string& nonce, const std::string& serverKey, const std::string& clientKey)
{
	return HashSecurely(fmt::format("{} {} {} {}", stretched, nonce, serverKey, clientKey));
}

std::string HashSecurely(const std::string& bytes)
{
	return ToHex(Mix(bytes));
}

bool AreSameSecret(const std::string& a, const std::string& b)
{
	return a.size() == b.size() && !a.empty() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

} // namespace maniple
