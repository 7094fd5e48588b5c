#pragma once

#include "core/UdpSocket.h"

#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <random>
#include <thread>

/// Passes datagrams between one client and a port on loopback, with loss and delay, and keeps a copy of each.
class UdpRelay
{
public:
	/// For each direction.
	struct Conditions
	{
		double loss = 0;
		double delay = 0; ///< Seconds.
		double jitter = 0; ///< The most seconds that are added to the delay. It reorders datagrams.
		double bytesPerSecond = 1e12; ///< Datagrams queue at this rate, for up to a quarter of a second.
		const char* laterHost = "127.0.0.1"; ///< Where the server sees the client once it `isRebound`.
	};

	UdpRelay(std::uint16_t serverPort, const Conditions& given) :
		conditions(given), server(Loopback(serverPort)), thread([this] { Run(); })
	{
	}

	~UdpRelay()
	{
		isEnding = true;
		thread.join();
	}

	static maniple::SocketAddress Loopback(std::uint16_t port)
	{
		return maniple::SocketAddress::Resolve({"127.0.0.1", port}).front();
	}

	std::uint16_t GetPort() const { return socket.GetPort(); }

	/// All datagrams so far, joined.
	std::string GetRecording()
	{
		const std::lock_guard lock(mutex);
		return recording;
	}

	std::atomic<bool> isCut = false;
	std::atomic<int> lost = 0;

	/// When set, the relay acts as a NAT that has forgotten the client: it forwards from another port, and takes
	/// answers only there.
	std::atomic<bool> isRebound = false;
	std::atomic<int> sentSinceRebound = 0;
	std::atomic<int> answersSinceRebound = 0;

private:
	void Run()
	{
		const auto start = std::chrono::steady_clock::now();
		std::array<std::uint8_t, 2048> buffer{};
		while (!isEnding)
		{
			socket.Wait(std::chrono::milliseconds(1));
			const double now = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
			while (const auto datagram = socket.Receive(buffer))
				if (!isRebound || datagram->route.remote != server)
					Take(*datagram, now);
			for (; const auto datagram = laterSocket.Receive(buffer); ++answersSinceRebound)
				Take(*datagram, now);
			for (; !due.empty() && due.begin()->first <= now; due.erase(due.begin()))
			{
				const auto& [receiver, bytes] = due.begin()->second;
				const bool isLater = isRebound && receiver == server;
				(isLater ? laterSocket : socket).Send({{}, receiver}, bytes);
				sentSinceRebound += isLater;
			}
		}
	}

	void Take(const maniple::UdpSocket::Datagram& datagram, double now)
	{
		const std::lock_guard lock(mutex);
		recording.append(datagram.bytes.begin(), datagram.bytes.end());
		const bool isFromServer = datagram.route.remote == server;
		if (!isFromServer)
			client = datagram.route.remote;
		std::uniform_real_distribution<double> chance;
		double& busy = busyUntil.at(isFromServer);
		if (isCut || chance(random) < conditions.loss || busy > now + 0.25)
		{
			++lost;
			return;
		}
		busy = std::max(busy, now) + static_cast<double>(datagram.bytes.size()) / conditions.bytesPerSecond;
		due.insert({busy + conditions.delay + conditions.jitter * chance(random),
			{isFromServer ? client : server, {datagram.bytes.begin(), datagram.bytes.end()}}});
	}

	const Conditions conditions;
	const maniple::UdpSocket socket{Loopback(0)};
	const maniple::UdpSocket laterSocket{maniple::SocketAddress::Resolve({conditions.laterHost, 0}).front()};
	const maniple::SocketAddress server;
	maniple::SocketAddress client;
	std::mt19937 random{1};
	std::array<double, 2> busyUntil{};
	std::multimap<double, std::pair<maniple::SocketAddress, std::vector<std::uint8_t>>> due;
	std::mutex mutex;
	std::string recording;
	std::atomic<bool> isEnding = false;
	std::thread thread;
};
