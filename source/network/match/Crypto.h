#pragma once

#include <string>

/// The cryptography for passwords, seat tokens and downloads, through libsodium. Every result is in hex.
namespace maniple
{

/// 128 random bits: a seat token, a salt or a nonce.
std::string MakeRandomToken();

/// Hashes a password with Argon2id. That is slow on purpose, so that a false server cannot cheaply test guesses against
/// a proof.
std::string StretchPassword(const std::string& password, const std::string& salt);

/// Shows that the client knows the stretched password, without revealing it. The proof covers both machines' keys, so
/// it is useless on another connection.
std::string MakePasswordProof(
	const std::string& stretched, const std::string& nonce, const std::string& serverKey, const std::string& clientKey);

/// A 128-bit BLAKE2b hash. Unlike the simulation's hash, it resists forgery.
std::string HashSecurely(const std::string& bytes);

/// Compares two secrets in a time that does not depend on their bytes. An empty one equals nothing.
bool ConstantTimeEquals(const std::string& a, const std::string& b);

} // namespace maniple
