#include "core/Product.h"

namespace maniple
{

/// For a program that only links some of the libraries.
__attribute__((weak)) Product GetProduct()
{
	return {"maniple", "Maniple", "", ""};
}

} // namespace maniple
