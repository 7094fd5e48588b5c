#pragma once

#include <memory>
#include <string>
#include <vector>

namespace maniple
{

/// Saved state in pieces that never change, so any thread may read it. Snapshots of one world share the pieces that
/// did not change between them.
class StateSnapshot
{
public:
	using Piece = std::shared_ptr<const std::string>;

	void Add(Piece piece)
	{
		bytes += piece->size();
		pieces.push_back(std::move(piece));
	}

	void Add(std::string piece) { Add(std::make_shared<const std::string>(std::move(piece))); }

	std::size_t CountBytes() const { return bytes; }
	const std::vector<Piece>& GetPieces() const { return pieces; }

	std::string Join() const
	{
		std::string whole;
		whole.reserve(bytes);
		for (const Piece& piece : pieces)
			whole += *piece;
		return whole;
	}

private:
	std::vector<Piece> pieces;
	std::size_t bytes = 0;
};

} // namespace maniple
