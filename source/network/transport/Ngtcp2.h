#pragma once

#include <cstdint>
#include <ngtcp2/ngtcp2_crypto.h>
#include <span>

/// All that differs between ngtcp2 0.12, in Debian 12, and 1.x, in Debian 13.
namespace maniple::ngtcp2
{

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
