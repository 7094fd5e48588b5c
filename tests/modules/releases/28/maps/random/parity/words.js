const own = ["base"];
export const words = own;
