#pragma once

#include "network/transport/Transport.h"

#include <filesystem>

namespace maniple
{

/// A new Ed25519 key pair. Its `secret` is PKCS #8 in PEM, and its `key` is the SHA-256 of the public key in DER.
Identity MakeIdentity();

/// Loads the identity from a file that only its owner can read, and creates the file and its folder if need be. Throws
/// if the file is damaged, open to others, or cannot be read or created.
Identity LoadIdentity(const std::filesystem::path& path);

} // namespace maniple
