#include "app/Modules.h"

#include "components/Catalog.h"

#ifdef MANIPLE_MODULE_MASS
#include "modules/mass/Module.h"
#endif
#ifdef MANIPLE_MODULE_ZEROAD
#include "modules/zeroad/Module.h"
#endif

namespace maniple
{

const NativeCatalog& GetCatalog()
{
	// This is the only file outside modules/ that may name one. Their types get messages in this order.
	static const NativeCatalog catalog = MakeCatalog({
#ifdef MANIPLE_MODULE_ZEROAD
		&DescribeZeroAdModule,
#endif
#ifdef MANIPLE_MODULE_MASS
		&DescribeMassModule,
#endif
	});
	return catalog;
}

} // namespace maniple
