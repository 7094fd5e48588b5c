#pragma once

#include "core/linux/Broker.h"

namespace maniple::platform
{

/// Decides and carries out the broker's requests. It trusts nothing in them: the sandbox may have been taken over.
class BrokerService
{
public:
	explicit BrokerService(const SandboxPolicy& policy);

	/// Throws `std::system_error`.
	BrokerAnswer Answer(const BrokerRequest& request, const std::string& path, std::string_view bytes);

private:
	bool IsGranted(const std::filesystem::path& path, bool toWrite) const;
	bool IsReadable(const std::filesystem::path& path) const;
	std::string List(const std::filesystem::path& folder) const;

	std::vector<Grant> grants;
	PathTest isAlsoReadable;
	decltype(SandboxPolicy::service) service;
	bool takesGrants;
};

} // namespace maniple::platform
