/**
 * Pictures to Sixel and back.
 *
 * <p>{@link sixelboy.codec.PictureEncoder} takes any ARGB pixels. For an animation that has a palette, fill an {@link
 * sixelboy.codec.IndexedImage} and give it to a {@link sixelboy.codec.SixelEncoder}, which is far quicker and also
 * enlarges. {@link sixelboy.codec.SixelDecoder} reads Sixel.
 */
package sixelboy.codec;
