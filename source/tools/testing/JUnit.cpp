#include "tools/testing/JUnit.h"

#include "files/Xml.h"

namespace maniple
{
namespace
{

/// XML has no way to write a control character, U+FFFE or U+FFFF.
std::string MakeXmlText(std::string text)
{
	std::ranges::replace_if(
		text, [](char each) { return each >= 0 && each < ' ' && each != '\n' && each != '\t'; }, '?');
	for (const std::string_view banned : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"})
		for (std::size_t at = 0; (at = text.find(banned, at)) != std::string::npos;)
			text.replace(at, banned.size(), "?");
	return text;
}

struct Tally
{
	std::size_t tests = 0;
	std::size_t failures = 0;
	double seconds = 0;

	void Add(const TestCaseResult& result)
	{
		++tests;
		failures += result.failures.empty() ? 0 : 1;
		seconds += result.seconds;
	}

	std::vector<XmlAttribute> ToAttributes(const std::string& name) const
	{
		return {{"name", MakeXmlText(name)}, {"tests", std::to_string(tests)}, {"failures", std::to_string(failures)},
			{"errors", "0"}, {"time", fmt::format("{:.3f}", seconds)}};
	}
};

XmlElement DescribeCase(const std::string& path, const TestCaseResult& result)
{
	XmlElement element{"testcase", "",
		{{"name", MakeXmlText(result.name.empty() ? path.substr(path.rfind('/') + 1) : result.name)},
			{"classname", MakeXmlText(path)}, {"assertions", std::to_string(result.assertions)},
			{"time", fmt::format("{:.3f}", result.seconds)}}};
	std::string failures;
	for (const Diagnostic& failure : result.failures)
		failures += failure.ToString() + "\n";
	if (!failures.empty())
		element.children.push_back(
			{"failure", MakeXmlText(failures), {{"message", MakeXmlText(result.failures.front().message)}}});
	if (!result.output.empty())
		element.children.push_back({"system-out", MakeXmlText(result.output)});
	return element;
}

} // namespace

std::string FormatJUnit(const std::vector<ScriptTestResult>& results)
{
	XmlElement root{"testsuites"};
	Tally all;
	for (const auto& [path, cases] : results)
	{
		XmlElement suite{"testsuite"};
		Tally own;
		for (const TestCaseResult& result : cases)
		{
			suite.children.push_back(DescribeCase(path, result));
			own.Add(result);
			all.Add(result);
		}
		suite.attributes = own.ToAttributes(path);
		root.children.push_back(std::move(suite));
	}
	root.attributes = all.ToAttributes("maniple test");
	return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + root.ToString() + "\n";
}

} // namespace maniple
