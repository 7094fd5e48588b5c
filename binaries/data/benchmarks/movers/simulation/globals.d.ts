// `maniple types` cannot load this mod, whose types only `bench entities` has.
declare const IID_PackedPlace: number, IID_PackedVelocity: number;
