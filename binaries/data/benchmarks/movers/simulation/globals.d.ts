declare const IID_PackedPlace: number, IID_PackedVelocity: number;
