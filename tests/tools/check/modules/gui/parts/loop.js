// !warning never loaded
import "./loop.js"; // !error a cycle of imports
