declare const IID_MassAttack: number, IID_MassHealth: number, IID_MassPosition: number, IID_Rules: number;
