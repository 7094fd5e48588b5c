#include "network/transport/QuicConnection.h"

#include "core/Error.h"
#include "core/Memory.h"
#include "network/transport/UdpLimits.h"

#include <algorithm>
#include <utility>

namespace maniple
{
namespace
{

constexpr QuicTime QuicKeepAlive = 400 * NGTCP2_MILLISECONDS;

/// Each end opens its streams in the order of the lanes. The low two bits of an id are the stream's kind.
Lane LaneOfStream(std::int64_t stream)
{
	return stream >> 2 == 0 ? Lane::Match : Lane::Bulk;
}

/// A route as ngtcp2 reads and writes it.
class QuicPath
{
public:
	explicit QuicPath(const AddressPair& route) : local(route.local), remote(route.remote) {}
	QuicPath(const QuicPath&) = delete;
	QuicPath& operator=(const QuicPath&) = delete;

	ngtcp2_path* Get() { return &path; }
	AddressPair Unpack() const { return {local.Unpack(), remote.Unpack()}; }

private:
	ngtcp2::PackedAddress local;
	ngtcp2::PackedAddress remote;
	ngtcp2_path path{local.View(), remote.View()};
};

ngtcp2_settings MakeQuicSettings(QuicTime now, QuicTime silenceLimit)
{
	ngtcp2_settings settings;
	ngtcp2_settings_default(&settings);
	settings.initial_ts = now;
	settings.handshake_timeout = silenceLimit;
	// A lost handshake packet is sent again after three times `initial_rtt`.
	settings.initial_rtt = 100 * NGTCP2_MILLISECONDS;
	// Reno and CUBIC take each loss for congestion, and so are very slow on a lossy wireless link.
	settings.cc_algo = NGTCP2_CC_ALGO_BBR;
	settings.max_tx_udp_payload_size = udp_limits::DatagramBytes;
	settings.no_pmtud = 1;
	return settings;
}

ngtcp2_transport_params MakeQuicParams(std::size_t window, QuicTime silenceLimit)
{
	ngtcp2_transport_params params;
	ngtcp2_transport_params_default(&params);
	params.initial_max_streams_uni = Lanes.size();
	params.initial_max_stream_data_uni = window;
	// So wide that only the streams' windows count, and a full `Bulk` cannot hold up `Match`.
	params.initial_max_data = 4 * Lanes.size() * window;
	params.max_idle_timeout = silenceLimit;
	params.disable_active_migration = 1;
	return params;
}

/// The peer's words are shown to the user, so only printable ASCII is kept.
std::string DescribeClose(const ngtcp2::CloseError& error)
{
	constexpr std::size_t LongestReason = 200;
	std::string reason;
	for (const std::uint8_t letter : std::span(error.reason, std::min(error.reasonlen, LongestReason)))
		reason.push_back(letter >= ' ' && letter <= '~' ? static_cast<char>(letter) : '?');
	return reason.empty() ? "the connection was closed" : reason;
}

} // namespace

QuicTime QuicNow()
{
	return static_cast<QuicTime>(std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count());
}

ConnectionTag ConnectionTag::MakeRandom()
{
	ConnectionTag tag;
	FillRandom(tag.bytes);
	return tag;
}

std::optional<ConnectionTag> ConnectionTag::Find(std::span<const std::uint8_t> datagram)
{
	ngtcp2_version_cid ids{};
	if (datagram.empty() || ngtcp2_pkt_decode_version_cid(&ids, datagram.data(), datagram.size(), IdBytes) != 0 ||
		ids.dcidlen != IdBytes)
		return std::nullopt;
	ConnectionTag tag;
	std::copy_n(ids.dcid, tag.bytes.size(), tag.bytes.begin());
	return tag;
}

ngtcp2_cid ConnectionTag::MakeId(std::uint16_t serial) const
{
	ngtcp2_cid id{.datalen = IdBytes};
	std::ranges::copy(bytes, id.data);
	id.data[IdBytes - 2] = static_cast<std::uint8_t>(serial >> 8);
	id.data[IdBytes - 1] = static_cast<std::uint8_t>(serial);
	return id;
}

/// What ngtcp2 calls.
struct QuicConnection::Callbacks
{
	static QuicConnection& Self(void* self) { return *static_cast<QuicConnection*>(self); }

	static int ReceiveHandshake(ngtcp2_conn* connection, ngtcp2::Level level, std::uint64_t offset,
		const std::uint8_t* bytes, std::size_t size, void* self)
	{
		// GnuTLS would buffer a handshake message of any length. None may follow the handshake, because session tickets
		// are off.
		Self(self).handshakeBytes += size;
		if (Self(self).handshakeBytes > udp_limits::HandshakeBytes || ngtcp2_conn_get_handshake_completed(connection))
			return NGTCP2_ERR_CRYPTO;
		return ngtcp2_crypto_recv_crypto_data_cb(connection, level, offset, bytes, size, self);
	}

	static int ReceiveStream(ngtcp2_conn*, std::uint32_t, std::int64_t stream, std::uint64_t, const std::uint8_t* bytes,
		std::size_t size, void* self, void*)
	{
		Self(self).streams[LaneOfStream(stream)].received.append(reinterpret_cast<const char*>(bytes), size);
		return 0;
	}

	static int Acknowledge(ngtcp2_conn*, std::int64_t stream, std::uint64_t, std::uint64_t size, void* self, void*)
	{
		Self(self).streams[LaneOfStream(stream)].writer.MarkAcknowledged(static_cast<std::size_t>(size));
		return 0;
	}

	static int MakeId(ngtcp2_conn*, ngtcp2_cid* id, std::uint8_t* resetToken, std::size_t, void* self)
	{
		*id = Self(self).tag.MakeId(++Self(self).lastIdSerial);
		FillRandom({resetToken, NGTCP2_STATELESS_RESET_TOKENLEN});
		return 0;
	}

	static ngtcp2_callbacks List()
	{
		ngtcp2_callbacks all{};
		all.client_initial = ngtcp2_crypto_client_initial_cb;
		all.recv_client_initial = ngtcp2_crypto_recv_client_initial_cb;
		all.recv_retry = ngtcp2_crypto_recv_retry_cb;
		all.encrypt = ngtcp2_crypto_encrypt_cb;
		all.decrypt = ngtcp2_crypto_decrypt_cb;
		all.hp_mask = ngtcp2_crypto_hp_mask_cb;
		all.update_key = ngtcp2_crypto_update_key_cb;
		all.delete_crypto_aead_ctx = ngtcp2_crypto_delete_crypto_aead_ctx_cb;
		all.delete_crypto_cipher_ctx = ngtcp2_crypto_delete_crypto_cipher_ctx_cb;
		all.get_path_challenge_data = ngtcp2_crypto_get_path_challenge_data_cb;
		all.version_negotiation = ngtcp2_crypto_version_negotiation_cb;
		all.recv_crypto_data = ReceiveHandshake;
		all.recv_stream_data = ReceiveStream;
		all.acked_stream_data_offset = Acknowledge;
		all.get_new_connection_id = MakeId;
		all.rand = [](std::uint8_t* bytes, std::size_t size, const ngtcp2_rand_ctx*) { FillRandom({bytes, size}); };
		return all;
	}

	static void* Count(void* block, void* self)
	{
		Self(self).allocatedBytes += HeapBlockBytes(block);
		return block;
	}

	/// An allocator for ngtcp2 that uses the C library's, and counts the bytes in use.
	static ngtcp2_mem MakeAllocator(QuicConnection* owner)
	{
		return {owner, [](std::size_t size, void* self) { return Count(std::malloc(size), self); },
			[](void* block, void* self) {
				Self(self).allocatedBytes -= HeapBlockBytes(block);
				std::free(block);
			},
			[](std::size_t count, std::size_t size, void* self) { return Count(std::calloc(count, size), self); },
			[](void* block, std::size_t size, void* self) {
				const std::size_t before = HeapBlockBytes(block);
				void* moved = std::realloc(block, size);
				Self(self).allocatedBytes -= moved ? before : 0;
				return Count(moved, self);
			}};
	}
};

QuicConnection::QuicConnection(const UdpSocket& usedSocket, const TlsCredentials& credentials,
	const AddressPair& usedRoute, const ConnectionTag& ownTag, const ProvedInitial* initial, QuicTime now,
	double silenceSeconds) :
	socket(usedSocket),
	route(usedRoute), tag(ownTag), window(initial ? udp_limits::ServerWindowBytes : udp_limits::ClientWindowBytes),
	silenceLimit(static_cast<QuicTime>(silenceSeconds * NGTCP2_SECONDS)), lastHeard(now),
	allocator(Callbacks::MakeAllocator(this)), reference{[](ngtcp2_crypto_conn_ref* self) {
															 return Callbacks::Self(self->user_data).connection.get();
														 },
												   this},
	session(credentials.StartSession(initial != nullptr))
{
	const ngtcp2_callbacks callbacks = Callbacks::List();
	QuicPath path(route);
	const ngtcp2_cid ownId = tag.MakeId(++lastIdSerial);
	ngtcp2_settings settings = MakeQuicSettings(now, silenceLimit);
	ngtcp2_transport_params params = MakeQuicParams(window, silenceLimit);
	ngtcp2_conn* made = nullptr;
	int status = 0;
	if (initial)
	{
		ngtcp2::SetRetried(settings, params, initial->header);
		params.original_dcid = initial->originalId;
		params.retry_scid = initial->header.dcid;
		params.retry_scid_present = 1;
		status = ngtcp2_conn_server_new(&made, &initial->header.scid, &ownId, path.Get(), initial->header.version,
			&callbacks, &settings, &params, &allocator, this);
	}
	else
	{
		const ngtcp2_cid serverId = ConnectionTag::MakeRandom().MakeId(0);
		status = ngtcp2_conn_client_new(&made, &serverId, &ownId, path.Get(), NGTCP2_PROTO_VER_V1, &callbacks,
			&settings, &params, &allocator, this);
	}
	if (status != 0)
		throw Error("cannot start a connection: {}", ngtcp2_strerror(status));
	connection.reset(made);
	gnutls_session_set_ptr(session.get(), &reference);
	ngtcp2_conn_set_tls_native_handle(made, session.get());
}

void QuicConnection::Read(const SocketAddress& sender, std::span<const std::uint8_t> datagram, QuicTime now)
{
	if (end)
		return;
	QuicPath path({route.local, sender});
	if (const int status =
			ngtcp2_conn_read_pkt(connection.get(), path.Get(), nullptr, datagram.data(), datagram.size(), now))
		return Fail(status, now);
	lastHeard = now;
	hasWork = true;

	// Reordered packets fill at most the windows, and tracking a packet in flight takes less memory than its payload. A
	// peer that makes ngtcp2 keep much more than that does so on purpose.
	constexpr std::uint64_t MaxTrackingBytes = 16 << 20;
	if (allocatedBytes > 3 * Lanes.size() * window + std::min(sentBytes, MaxTrackingBytes))
		return Close(NGTCP2_PROTOCOL_VIOLATION, "the connection took too much memory", now);
	if (!IsEstablished() && ngtcp2_conn_get_handshake_completed(connection.get()))
		Establish(now);
}

void QuicConnection::Establish(QuicTime now)
{
	const std::optional<std::string> key = FindPeerKey(session.get());
	if (!key)
		return Close(NGTCP2_CONNECTION_REFUSED, "no Ed25519 key was proved", now);
	for (const Lane lane : Lanes)
		if (const int status = ngtcp2_conn_open_uni_stream(connection.get(), &streams[lane].id, nullptr))
			return Fail(status, now);
	peerKey = *key;
	ngtcp2_conn_set_keep_alive_timeout(connection.get(), QuicKeepAlive);
}

QuicTime QuicConnection::GetDeadline() const
{
	if (end)
		return UINT64_MAX;
	if (hasWork)
		return 0;
	return std::min({ngtcp2_conn_get_expiry(connection.get()), lastHeard + silenceLimit, finishBy.value_or(UINT64_MAX),
		probeAt.value_or(UINT64_MAX)});
}

void QuicConnection::Write(QuicTime now)
{
	if (now < GetDeadline())
		return;
	hasWork = false;
	// ngtcp2's idle timeout is not enough: it grows with the round trip, and restarts with the first unanswered packet.
	if (now >= lastHeard + silenceLimit)
		return Fail(NGTCP2_ERR_IDLE_CLOSE, now);
	if (finishBy && (now >= *finishBy || !IsEstablished() || CountUnacknowledged(Lane::Match) == 0))
		return Close(now);
	if (const int status = ngtcp2_conn_handle_expiry(connection.get(), now))
		return Fail(status, now);
	if (!probeAt || now < *probeAt)
		return WritePackets(now);
	// ngtcp2 has no call that sends a ping, other than by this timer.
	probeAt.reset();
	ngtcp2_conn_set_keep_alive_timeout(connection.get(), 1);
	WritePackets(now);
	ngtcp2_conn_set_keep_alive_timeout(connection.get(), QuicKeepAlive);
}

/// QUIC learns of a loss from the answer to a later packet, which in a match may be a whole tick later. So on a path
/// that has lately lost packets, a ping follows each pause in `Match`.
void QuicConnection::PlanProbe(QuicTime now)
{
	constexpr QuicTime Pause = 20 * NGTCP2_MILLISECONDS;
	constexpr QuicTime Lately = 60 * NGTCP2_SECONDS;
	const std::size_t losses = ngtcp2_conn_get_stream_loss_count(connection.get(), streams[Lane::Match].id);
	if (std::exchange(matchLosses, losses) != losses)
		probeUntil = now + Lately;
	if (now < probeUntil)
		probeAt = now + Pause;
}

void QuicConnection::WritePackets(QuicTime now)
{
	std::array<std::uint8_t, udp_limits::DatagramBytes> packet{};
	QuicPath path(route);
	// The rest of a burst waits for the pacing timer, which also gives the other connections their turn.
	const std::size_t burst = ngtcp2_conn_get_send_quantum(connection.get());
	PerLane<bool> isBlocked{{!IsEstablished(), !IsEstablished() || finishBy}};
	const bool hasMatchData = IsEstablished() && streams[Lane::Match].writer.HasUnsent();
	for (std::size_t written = 0; written < burst;)
	{
		const auto lane = std::ranges::find_if(
			Lanes, [&](Lane each) { return !isBlocked[each] && streams[each].writer.HasUnsent(); });
		Stream* stream = lane == Lanes.end() ? nullptr : &streams[*lane];
		const std::string_view unsent = stream ? stream->writer.PeekUnsent() : std::string_view();
		ngtcp2_ssize taken = -1;
		const ngtcp2_ssize size = ngtcp2_conn_write_stream(connection.get(), path.Get(), nullptr, packet.data(),
			packet.size(), &taken, NGTCP2_WRITE_STREAM_FLAG_MORE, stream ? stream->id : -1,
			reinterpret_cast<const std::uint8_t*>(unsent.data()), unsent.size(), now);
		if (stream && taken > 0)
			stream->writer.MarkSent(static_cast<std::size_t>(taken));
		if (size == 0)
			break;
		if (size > 0)
		{
			socket.Send(path.Unpack(), std::span(packet).first(static_cast<std::size_t>(size)));
			written += static_cast<std::size_t>(size);
		}
		else if (stream && size == NGTCP2_ERR_STREAM_DATA_BLOCKED)
			isBlocked[*lane] = true;
		else if (size != NGTCP2_ERR_WRITE_MORE)
			return Fail(static_cast<int>(size), now);
	}
	ngtcp2_conn_update_pkt_tx_time(connection.get(), now);
	if (hasMatchData && !streams[Lane::Match].writer.HasUnsent())
		PlanProbe(now);
}

void QuicConnection::Send(Lane lane, std::string message)
{
	sentBytes += message.size();
	streams[lane].writer.Push(std::move(message));
	hasWork = true;
}

std::string QuicConnection::TakeReceived(Lane lane)
{
	return std::exchange(streams[lane].received, {});
}

void QuicConnection::Release(Lane lane, std::size_t bytes)
{
	if (end || bytes == 0)
		return;
	// The lowest bit of an id says which end opened the stream.
	if (ngtcp2_conn_extend_max_stream_offset(connection.get(), streams[lane].id ^ 1, bytes) != 0)
		throw std::bad_alloc();
	ngtcp2_conn_extend_max_offset(connection.get(), bytes);
	hasWork = true;
}

void QuicConnection::Finish(QuicTime now)
{
	if (finishBy)
		return;
	finishBy = now + silenceLimit;
	hasWork = true;
}

void QuicConnection::Fail(int error, QuicTime now)
{
	if (error == NGTCP2_ERR_DRAINING)
		end = DescribeClose(ngtcp2::GetCloseError(connection.get()));
	else if (error == NGTCP2_ERR_IDLE_CLOSE || error == NGTCP2_ERR_HANDSHAKE_TIMEOUT)
		end = fmt::format("no answer came for {:g} s", static_cast<double>(silenceLimit) / NGTCP2_SECONDS);
	else if (error == NGTCP2_ERR_DROP_CONN || error == NGTCP2_ERR_RETRY)
		end = "the handshake failed";
	else
		Close(ngtcp2_err_infer_quic_transport_error_code(error),
			fmt::format("the {} failed with {}", IsEstablished() ? "connection" : "handshake", ngtcp2_strerror(error)),
			now);
}

void QuicConnection::Close(std::uint64_t code, std::string reason, QuicTime now)
{
	if (end)
		return;
	ngtcp2::CloseError error{};
	error.error_code = code;
	if (code != NGTCP2_NO_ERROR)
	{
		error.reason = reinterpret_cast<std::uint8_t*>(reason.data());
		error.reasonlen = reason.size();
	}
	std::array<std::uint8_t, udp_limits::DatagramBytes> packet{};
	QuicPath path(route);
	const ngtcp2_ssize size = ngtcp2_conn_write_connection_close(
		connection.get(), path.Get(), nullptr, packet.data(), packet.size(), &error, now);
	// Nothing acknowledges this packet, and a peer that misses it waits out the silence.
	constexpr int Copies = 4;
	for (int copy = 0; copy < Copies && size > 0; ++copy)
		socket.Send(path.Unpack(), std::span(packet).first(static_cast<std::size_t>(size)));
	end = std::move(reason);
}

} // namespace maniple
