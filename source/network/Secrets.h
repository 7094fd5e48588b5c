#pragma once

#include <string>

/// Passwords and seat keys, through libsodium. All are passed as hex.
namespace maniple
{

/// 128 random bits: a seat key, a salt or a challenge.
std::string MakeSecret();

/// Slow on purpose, so that an overheard proof is dear to guess from.
std::string StretchPassword(const std::string& password, const std::string& salt);

/// Shows that one has the stretched password, without giving it away.
std::string Prove(const std::string& stretched, const std::string& challenge);

/// In constant time.
bool AreSameSecret(const std::string& a, const std::string& b);

} // namespace maniple
