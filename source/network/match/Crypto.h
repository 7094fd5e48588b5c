#pragma once

#include <string>

/// Passwords, seat tokens and downloads, through libsodium. All are passed as hex.
namespace maniple
{

/// 128 random bits: a seat token, a salt or a nonce.
std::string MakeRandomToken();

/// Slow on purpose, so that a server that is not the real one finds a proof dear to guess from.
std::string StretchPassword(const std::string& password, const std::string& salt);

/// Shows that one has the stretched password, without giving it away. With both machines' keys in it, a proof is of
/// no use on another connection.
std::string MakePasswordProof(
	const std::string& stretched, const std::string& nonce, const std::string& serverKey, const std::string& clientKey);

/// BLAKE2b, for which nobody can make up other bytes that fit.
std::string HashSecurely(const std::string& bytes);

/// In constant time.
bool ConstantTimeEquals(const std::string& a, const std::string& b);

} // namespace maniple
