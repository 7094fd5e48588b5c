#pragma once

#include <cstddef>
#include <cstdint>

/// What one machine takes from another. docs/guides/hosting.md states these.
namespace maniple::limits
{

constexpr std::size_t Observers = 24;
constexpr std::size_t PendingPeers = 40; ///< Connected and not yet admitted. One more pushes out the least advanced.
constexpr double HandshakeSeconds = 15;
constexpr double ComparingSeconds = 120; ///< To look at the mods, or for a person to agree to a download.
constexpr double FirstPasswordDelay = 1; ///< Seconds after a wrong password. It doubles with each from that address.
constexpr double LongestPasswordDelay = 60;

constexpr std::size_t NameLength = 24; ///< Characters, as are the next two.
constexpr std::size_t ChatLength = 200;
constexpr std::size_t NoticeLength = 2000;

constexpr std::size_t CommandBytes = 8 << 10;
constexpr std::size_t WaitingCommands = 5000;
constexpr double CommandsPerSecond = 200; ///< With a burst of five seconds' worth, as for the next.
constexpr double RequestsPerSecond = 5;
constexpr unsigned FatalCommands = 3; ///< Ticks that one player's commands may make fail.

constexpr unsigned Pauses = 3; ///< Of one player in one match.
constexpr double PauseSeconds = 120;

constexpr std::size_t ChunkBytes = 16 << 10;
constexpr std::size_t StateBytes = 256 << 20; ///< Compressed.
constexpr std::size_t DownloadBytes = 512 << 20; ///< All the mods of one match.
constexpr std::size_t Mods = 256;

/// It holds a reload of all the rule files that a mod may have.
constexpr std::size_t ServerMessageBytes = 512 << 20;

/// The most ticks that the host runs past the last one agreed. It is less where their states would pass the next.
constexpr std::uint32_t MaxLeadTicks = 256;
constexpr std::size_t HistoryBytes = 256 << 20;

constexpr std::uint32_t KeptTicks = 20000; ///< For one who is behind.
constexpr double StallSeconds = 60;
constexpr double AbandonedSeconds = 120; ///< With no player, before a server moves on to its next match.
constexpr double StatusLineSeconds = 5;
constexpr unsigned DesyncReports = 20; ///< Folders written in one match.

} // namespace maniple::limits
