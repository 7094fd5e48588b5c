#include "network/protocol/Messages.h"

namespace maniple::protocol
{
namespace
{

template<class Variant>
Variant DecodeOrExplain(std::string_view bytes)
{
	try
	{
		return DecodeVariant<Variant>(bytes);
	}
	catch (const Error& error)
	{
		throw Error("a message is malformed: {}", error.GetDiagnostic().message);
	}
}

} // namespace

std::size_t ReadSize(ByteReader& in, const char* field, std::size_t max, const char* unit)
{
	const std::uint64_t size = in.GetVarint();
	if (size > max)
		throw Error("its {} has {} {}, and the limit is {}", field, size, unit, max);
	return static_cast<std::size_t>(size);
}

std::string Encode(const ClientMessage& message)
{
	return EncodeVariant(message);
}

std::string Encode(const ServerMessage& message)
{
	return EncodeVariant(message);
}

ClientMessage DecodeClientMessage(std::string_view bytes)
{
	return DecodeOrExplain<ClientMessage>(bytes);
}

ServerMessage DecodeServerMessage(std::string_view bytes)
{
	return DecodeOrExplain<ServerMessage>(bytes);
}

std::string DescribeSeat(PlayerId seat)
{
	return seat > 0 ? fmt::format("player {}", seat) : "observer";
}

} // namespace maniple::protocol
