system(IID_Main).told = (system(IID_Main).told ?? 0) + 1;
add("marker", 9, 9);
Main.prototype.Tell = () => "told";
