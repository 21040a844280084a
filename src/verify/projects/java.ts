/** Those with long-term support, which have images. */
const VERSIONS = [8, 11, 17, 21, 25];
const DEFAULT = 21;

export const JAVA_SOURCES = /\.(java|kt|scala|groovy)$/;

/** The first that can build for the version which a build file names. */
export function javaFor(named: string | undefined): number {
  const wanted = Number(named?.replace(/^1[._]/, "") ?? DEFAULT);
  return VERSIONS.find((version) => version >= wanted) ?? wanted;
}
