#include "app/CommandLine.h"

int main(int count, char** arguments)
{
	return maniple::RunCommandLine({arguments + 1, arguments + count});
}
