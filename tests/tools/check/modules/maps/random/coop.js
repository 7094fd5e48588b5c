// !warning never loaded
import "../../gui/Main.js"; // !error map scripts can import only from
