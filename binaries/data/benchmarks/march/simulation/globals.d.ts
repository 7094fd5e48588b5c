// Written by `maniple types`. Do not edit.

declare const InitGame: any;
