declare const IID_Ball: number, IID_Referee: number, IID_Striker: number, MT_BallLanded: number;
