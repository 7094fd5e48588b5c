#pragma once

#include "core/SocketAddress.h"

#include <cstdint>
#include <cstring>
#include <ngtcp2/ngtcp2_crypto.h>
#include <span>

/// Addresses in ngtcp2's form, and all that differs between ngtcp2 0.12, in Debian 12, and 1.x, in Debian 13.
namespace maniple::ngtcp2
{

/// ngtcp2 only compares addresses and gives them back, so the order of the port's bytes does not matter.
class PackedAddress
{
public:
	explicit PackedAddress(const SocketAddress& address)
	{
		packed.sin6_family = AF_INET6;
		packed.sin6_port = address.port;
		packed.sin6_scope_id = address.scope;
		std::memcpy(&packed.sin6_addr, address.bytes.data(), address.bytes.size());
	}

	SocketAddress Unpack() const
	{
		SocketAddress address{.scope = packed.sin6_scope_id, .port = packed.sin6_port};
		std::memcpy(address.bytes.data(), &packed.sin6_addr, address.bytes.size());
		return address;
	}

	/// The view points into this object, and ngtcp2 may write through it.
	ngtcp2_addr View() { return {reinterpret_cast<ngtcp2_sockaddr*>(&packed), sizeof packed}; }

private:
	ngtcp2_sockaddr_in6 packed{};
};

#if NGTCP2_VERSION_NUM >= 0x010000

using Level = ngtcp2_encryption_level;
using Statistics = ngtcp2_conn_info;
using CloseError = ngtcp2_ccerr;

inline std::span<const std::uint8_t> GetToken(const ngtcp2_pkt_hd& header)
{
	return {header.token, header.tokenlen};
}

/// For a server's connection whose client has answered a Retry.
inline void SetRetried(ngtcp2_settings& settings, ngtcp2_transport_params& params, const ngtcp2_pkt_hd& header)
{
	settings.token = header.token;
	settings.tokenlen = header.tokenlen;
	settings.token_type = NGTCP2_TOKEN_TYPE_RETRY;
	params.original_dcid_present = 1;
}

inline Statistics GetStatistics(ngtcp2_conn* connection)
{
	Statistics statistics{};
	ngtcp2_conn_get_conn_info(connection, &statistics);
	return statistics;
}

inline CloseError GetCloseError(ngtcp2_conn* connection)
{
	return *ngtcp2_conn_get_ccerr(connection);
}

#else

using Level = ngtcp2_crypto_level;
using Statistics = ngtcp2_conn_stat;
using CloseError = ngtcp2_connection_close_error;

inline std::span<const std::uint8_t> GetToken(const ngtcp2_pkt_hd& header)
{
	return {header.token.base, header.token.len};
}

inline void SetRetried(ngtcp2_settings& settings, ngtcp2_transport_params&, const ngtcp2_pkt_hd& header)
{
	settings.token = header.token;
}

inline Statistics GetStatistics(ngtcp2_conn* connection)
{
	Statistics statistics{};
	ngtcp2_conn_get_conn_stat(connection, &statistics);
	return statistics;
}

inline CloseError GetCloseError(ngtcp2_conn* connection)
{
	CloseError error{};
	ngtcp2_conn_get_connection_close_error(connection, &error);
	return error;
}

#endif

} // namespace maniple::ngtcp2
