declare const IID_Timer: number;
