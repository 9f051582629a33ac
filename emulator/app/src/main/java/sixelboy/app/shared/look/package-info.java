/** From the console's frames to pictures: palettes, colour correction and frame blending. */
package sixelboy.app.shared.look;
