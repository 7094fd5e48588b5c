export const Show = () => World.GetTemplate("eg"); // !error did you mean "egg"?
