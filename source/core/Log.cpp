#include "core/Log.h"

#include <cstdio>

namespace maniple
{
namespace
{

void Write(std::FILE* stream, std::string_view text)
{
	std::fwrite(text.data(), 1, text.size(), stream);
	std::fflush(stream);
}

} // namespace

Log Log::Console()
{
	return {[](const Diagnostic& diagnostic) { Write(stderr, diagnostic.ToString() + "\n"); },
		[](std::string_view text) { Write(stdout, text); }};
}

} // namespace maniple
