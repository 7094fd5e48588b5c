#include "network/match/Crypto.h"

#include "core/Error.h"

#include <array>
#include <fmt/format.h>
#include <sodium.h>

namespace maniple
{
namespace
{

using Bits128 = std::array<unsigned char, crypto_pwhash_SALTBYTES>;

void InitSodium()
{
	if (sodium_init() < 0)
		throw Error("cannot start libsodium");
}

std::string ToHex(const Bits128& secret)
{
	return fmt::format("{:02x}", fmt::join(secret, ""));
}

Bits128 Blake2b(const std::string& text)
{
	InitSodium();
	Bits128 digest{};
	crypto_generichash(
		digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(text.data()), text.size(), nullptr, 0);
	return digest;
}

} // namespace

std::string MakeRandomToken()
{
	InitSodium();
	Bits128 secret{};
	randombytes_buf(secret.data(), secret.size());
	return ToHex(secret);
}

std::string StretchPassword(const std::string& password, const std::string& salt)
{
	Bits128 stretched{};
	if (crypto_pwhash(stretched.data(), stretched.size(), password.data(), password.size(), Blake2b(salt).data(),
			crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0)
		throw std::bad_alloc();
	return ToHex(stretched);
}

std::string MakePasswordProof(
	const std::string& stretched, const std::string& nonce, const std::string& serverKey, const std::string& clientKey)
{
	return HashSecurely(fmt::format("{} {} {} {}", stretched, nonce, serverKey, clientKey));
}

std::string HashSecurely(const std::string& bytes)
{
	return ToHex(Blake2b(bytes));
}

bool ConstantTimeEquals(const std::string& a, const std::string& b)
{
	return a.size() == b.size() && !a.empty() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

} // namespace maniple
