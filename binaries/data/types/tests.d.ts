/// <reference path="simulation.d.ts" />
