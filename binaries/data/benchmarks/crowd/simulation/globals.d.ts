declare const IID_Crowd: number, IID_Diary: number, IID_Stamina: number, IID_Walker: number, MT_Turned: number;
