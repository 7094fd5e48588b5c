#pragma once

#include "network/transport/Transport.h"

#include <filesystem>

namespace maniple
{

/// A new Ed25519 key pair. Its `secret` is PKCS #8 in PEM, and its `key` is the SHA-256 of the public key in DER.
Identity MakeIdentity();

/// The identity in a file that only its owner can read. If there is no such file, it is made, with its folder.
/// Throws if the file is damaged, open to others, or cannot be read or made.
Identity LoadIdentity(const std::filesystem::path& path);

} // namespace maniple
