// A served page loads this where a published one loads its time. The site's own scripts cannot be modules,
// since a browser loads none from a folder.
import("./served.js");
