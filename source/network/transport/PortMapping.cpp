#include "network/transport/PortMapping.h"

#include "core/Error.h"
#include "core/Platform.h"
#include "network/transport/Address.h"

#include <algorithm>
#include <array>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>
#include <utility>

namespace maniple
{
namespace
{

/// Whether the internet can reach this IPv4 address: it is in no private range, nor in the range for carrier-grade NAT.
bool IsPublicIPv4(const char* host)
{
	const std::optional<SocketAddress> parsed = SocketAddress::Parse(host);
	if (!parsed || !parsed->IsIPv4())
		return false;
	constexpr std::array<std::pair<std::uint32_t, int>, 7> Closed{{{0x00000000, 8}, {0x0A000000, 8}, {0x64400000, 10},
		{0x7F000000, 8}, {0xA9FE0000, 16}, {0xAC100000, 12}, {0xC0A80000, 16}}};
	return std::ranges::none_of(
		Closed, [&](const auto& range) { return (parsed->GetIPv4() ^ range.first) >> (32 - range.second) == 0; });
}

/// The IPv4 address that a server listens on; empty for all of them. Throws if no router could pass packets to it.
std::string FindMappedHost(const Address& local)
{
	for (const SocketAddress& address : SocketAddress::Resolve(local))
	{
		if (address.IsAny())
			return {};
		if (address.IsIPv4() && !address.IsLoopback())
			return address.GetHost();
	}
	throw Error("a router cannot pass IPv4 packets to {}; choose another --bind", local.host);
}

/// A router's UPnP service, and the port that it has opened for us. Every call waits for the network.
class UpnpRouter
{
public:
	/// Throws if there is none.
	explicit UpnpRouter(const Address& local) : host(FindMappedHost(local)), port(local.port)
	{
		constexpr int SearchMilliseconds = 1500; // For each kind.
		constexpr unsigned char Hops = 2;
		// Some routers answer only a search for `upnp:rootdevice`.
		constexpr std::array<const char*, 3> Kinds{
			"urn:schemas-upnp-org:device:InternetGatewayDevice:1", "upnp:rootdevice", nullptr};
		int ignored = 0;
		// The empty path keeps miniupnpc from asking minissdpd, which may know routers of other networks.
		const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> devices(
			upnpDiscoverDevices(Kinds.data(), SearchMilliseconds, host.empty() ? nullptr : host.c_str(), "",
				UPNP_LOCAL_PORT_ANY, 0, Hops, &ignored, 0),
			&freeUPNPDevlist);
		std::array<char, 64> own{};
#if MINIUPNPC_API_VERSION >= 18
		UPNP_GetValidIGD(devices.get(), &urls, &description, own.data(), own.size(), nullptr, 0);
#else
		UPNP_GetValidIGD(devices.get(), &urls, &description, own.data(), own.size());
#endif
		if (!urls.controlURL || description.first.servicetype[0] == '\0')
		{
			FreeUPNPUrls(&urls);
			throw Error("no router answered by UPnP; switch that on in the router, or forward the port there by hand");
		}
		if (host.empty())
			host = own.data();
	}
	UpnpRouter(const UpnpRouter&) = delete;
	UpnpRouter& operator=(const UpnpRouter&) = delete;

	~UpnpRouter()
	{
		if (openPort != 0)
			UPNP_DeletePortMapping(
				urls.controlURL, description.first.servicetype, std::to_string(openPort).c_str(), "UDP", nullptr);
		FreeUPNPUrls(&urls);
	}

	/// Opens a port, or renews the one that is open. Throws if that fails, or would be of no use.
	Address Open(std::chrono::seconds lease)
	{
		std::array<char, 64> external{};
		if (const int status =
				UPNP_GetExternalIPAddress(urls.controlURL, description.first.servicetype, external.data()))
			throw Failure(status);
		if (!IsPublicIPv4(external.data()))
			throw Error("the router has no public address, so it is offline or behind another one; use IPv6, or let "
						"another player host");

		// If another machine has our port, the next ones are tried.
		constexpr int MaxPorts = 8;
		std::uint16_t wanted = openPort != 0 ? openPort : port;
		int status = Add(wanted, lease);
		for (int tried = 1; status == PortIsTaken && tried < MaxPorts && wanted < UINT16_MAX; ++tried)
		{
			openPort = 0;
			status = Add(++wanted, lease);
		}
		if (status != UPNPCOMMAND_SUCCESS)
			throw Failure(status);
		openPort = wanted;
		return {external.data(), openPort};
	}

private:
	static constexpr int PortIsTaken = 718;
	static constexpr int OnlyPermanentLeases = 725;

	static Error Failure(int status)
	{
		const char* name = strupnperror(status);
		return Error("the router {} (UPnP error {}, {}); forward the port there by hand",
			status < 0 ? "did not answer" : "refused", status, name ? name : "unknown");
	}

	int Add(std::uint16_t externalPort, std::chrono::seconds lease) const
	{
		const auto add = [&](std::chrono::seconds asked) {
			return UPNP_AddPortMapping(urls.controlURL, description.first.servicetype,
				std::to_string(externalPort).c_str(), std::to_string(port).c_str(), host.c_str(), "Maniple", "UDP",
				nullptr, std::to_string(asked.count()).c_str());
		};
		const int status = add(lease);
		return status == OnlyPermanentLeases ? add({}) : status;
	}

	std::string host;
	const std::uint16_t port;
	std::uint16_t openPort = 0; ///< On the router's outside; 0 for none.
	UPNPUrls urls{};
	IGDdatas description{};
};

} // namespace

PortMapping::PortMapping(const Address& local, std::chrono::seconds lease) :
	thread([this, local, lease] { Run(local, lease); })
{
}

PortMapping::~PortMapping()
{
	{
		const std::lock_guard lock(mutex);
		isEnding = true;
	}
	ending.notify_one();
	thread.join();
}

std::optional<PortMapping::Outcome> PortMapping::Poll()
{
	const std::lock_guard lock(mutex);
	return std::exchange(unreported, std::nullopt);
}

void PortMapping::Run(const Address& local, std::chrono::seconds lease)
{
	// A router that hangs up on miniupnpc would raise SIGPIPE, and other signals would cut its waits short.
	platform::KeepSignalsFromThread();

	std::optional<UpnpRouter> router;
	std::string lastText;
	bool isOpen = false;
	while (true)
	{
		Outcome outcome;
		try
		{
			outcome.external = (router ? *router : router.emplace(local)).Open(lease);
			outcome.text = fmt::format("the router passes {} to this machine", ShowAddress(*outcome.external));
		}
		catch (const Error& error)
		{
			// A router that has restarted may answer elsewhere, so it is looked for again at once.
			const bool wasOpen = std::exchange(isOpen, false);
			router.reset();
			if (wasOpen)
				continue;
			outcome.text = fmt::format("cannot open UDP port {}: {}", local.port, error.GetDiagnostic().message);
		}
		isOpen = outcome.external.has_value();

		const std::chrono::milliseconds renewal = std::chrono::milliseconds(lease) / 2;
		const auto pause = isOpen ? renewal : std::min<std::chrono::milliseconds>(renewal, std::chrono::minutes(1));
		std::unique_lock lock(mutex);
		if (std::exchange(lastText, outcome.text) != outcome.text)
			unreported = std::move(outcome);
		if (ending.wait_for(lock, pause, [&] { return isEnding; }))
			return;
	}
}

} // namespace maniple
