#pragma once

#include <cstddef>
#include <cstdint>

namespace maniple
{

/// The game speed that means "as fast as the machines can go". Every other speed is in percent.
constexpr unsigned FullSpeed = 0;

} // namespace maniple

/// Bounds on what one machine accepts from another. docs/guides/hosting.md states them for users.
namespace maniple::limits
{

constexpr std::size_t Observers = 24;
constexpr std::size_t PendingPeers = 40; ///< Clients that are connected and not yet admitted.
constexpr double HandshakeSeconds = 15; ///< For each step of joining.
constexpr double ComparingSeconds = 120; ///< For a client to compare mods, or for its user to agree to a download.
constexpr double FirstPasswordDelay = 1; ///< Seconds. It doubles with each wrong password from one address.
constexpr double LongestPasswordDelay = 60;

// In characters.
constexpr std::size_t NameLength = 24;
constexpr std::size_t ChatLength = 200;
constexpr std::size_t NoticeLength = 2000;

// For each client. The rates allow a burst of five seconds' worth.
constexpr std::size_t CommandBytes = 8 << 10;
constexpr std::size_t WaitingCommands = 5000;
constexpr double CommandsPerSecond = 200;
constexpr double RequestsPerSecond = 5;
constexpr unsigned FatalCommands = 3; ///< A player whose commands make this many ticks fail is dropped.

// For each player in one match. The host has no such limits.
constexpr unsigned Pauses = 3;
constexpr double PauseSeconds = 120;
constexpr std::uint32_t MinPlayerSpeed = 25; ///< Percent.
constexpr std::uint32_t MaxPlayerSpeed = 400;

constexpr std::size_t ChunkBytes = 16 << 10;
constexpr std::size_t StateBytes = 256 << 20; ///< A compressed snapshot.
constexpr std::size_t DownloadBytes = 512 << 20; ///< All the mods of one match.
constexpr std::size_t Mods = 4096;

/// Large enough for a tick that reloads every simulation file that a mod may have.
constexpr std::size_t ServerMessageBytes = 512 << 20;

/// The most ticks that the host runs past the last agreed tick. It runs fewer if their states would take more than half
/// of `HistoryBytes`.
constexpr std::uint32_t MaxLeadTicks = 256;
constexpr std::size_t HistoryBytes = 256 << 20; ///< The past states that the host keeps.

constexpr std::uint32_t KeptTicks = 20000; ///< Inputs and hashes that the host keeps for a client that lags.
constexpr double StallSeconds = 60; ///< A client that makes no progress for this long is dropped.
constexpr double AbandonedSeconds = 120; ///< With no player, before a server moves on to its next match.
constexpr double StatusLineSeconds = 5; ///< Between two of the host's status lines.
constexpr unsigned DesyncReports = 20; ///< Folders written in one match.

} // namespace maniple::limits
