#pragma once

#include "network/protocol/Messages.h"

namespace maniple::protocol
{

/// Cuts a large payload into `Chunk` messages, one for each call, so that the caller can limit the rate.
class ChunkSender
{
public:
	ChunkSender(std::uint32_t number, std::shared_ptr<const std::string> whole) :
		transfer(number), bytes(std::move(whole))
	{
	}

	bool IsDone() const { return hasBegun && sent == bytes->size(); }

	Chunk Next()
	{
		Chunk chunk{transfer, bytes->size(), bytes->substr(sent, limits::ChunkBytes)};
		sent += chunk.bytes.size();
		hasBegun = true;
		return chunk;
	}

private:
	std::uint32_t transfer;
	std::shared_ptr<const std::string> bytes;
	std::size_t sent = 0;
	bool hasBegun = false;
};

/// Joins `Chunk` messages into the payload that was sent. A chunk of another transfer discards what has arrived.
class ChunkReceiver
{
public:
	/// Throws if the whole would be larger than `max`. Memory grows only with what has arrived.
	void Add(const Chunk& chunk, std::size_t max)
	{
		if (chunk.total > max)
			throw Error("a transfer has {} bytes, and the limit is {}", chunk.total, max);
		if (transfer != chunk.transfer)
			*this = {};
		if (transfer && total != chunk.total)
			throw Error("a transfer has changed its size");
		transfer = chunk.transfer;
		total = chunk.total;
		if ((bytes += chunk.bytes).size() > total)
			throw Error("a transfer goes past its end");
	}

	/// The payload of transfer `wanted`, once all of it has arrived. The receiver is then empty.
	std::optional<std::string> TakeComplete(std::uint32_t wanted)
	{
		if (transfer != wanted || bytes.size() < total)
			return std::nullopt;
		return std::exchange(*this, {}).bytes;
	}

	/// The share of transfer `wanted` that has arrived, from 0 to 1.
	double GetProgress(std::uint32_t wanted) const
	{
		return transfer == wanted && total > 0 ? static_cast<double>(bytes.size()) / static_cast<double>(total) : 0;
	}

private:
	std::optional<std::uint32_t> transfer;
	std::uint64_t total = 0;
	std::string bytes;
};

} // namespace maniple::protocol
