import type { Check } from '../toolkit/check.ts';
import { agentAll } from './agents/agent-all.ts';
import { agentHasSpace } from './agents/agent-has-space.ts';
import { agentList } from './agents/agent-list.ts';
import { agentMisspelt } from './agents/agent-misspelt.ts';
import { agentNotAToken } from './agents/agent-not-a-token.ts';
import { agentPartialName } from './agents/agent-partial-name.ts';
import { agentVersion } from './agents/agent-version.ts';
import { googleExtendedScope } from './ai/google-extended-scope.ts';
import { listBlocksTooMuch } from './ai/list-blocks-too-much.ts';
import { retiredToken } from './ai/retired-token.ts';
import { sharedTokenSemantics } from './ai/shared-token-semantics.ts';
import { sharedTrainingToken } from './ai/shared-training-token.ts';
import { signalInvalid } from './ai/signal-invalid.ts';
import { allowTooLong } from './conflicts/allow-too-long.ts';
import { allowTooShort } from './conflicts/allow-too-short.ts';
import { oldRobotsDiffer } from './conflicts/old-robots-differ.ts';
import { redundant } from './conflicts/redundant.ts';
import { tie } from './conflicts/tie.ts';
import { blocksCanonical } from './effects/blocks-canonical.ts';
import { blocksClicks } from './effects/blocks-clicks.ts';
import { blocksIcon } from './effects/blocks-icon.ts';
import { blocksNoindex } from './effects/blocks-noindex.ts';
import { blocksRedirect } from './effects/blocks-redirect.ts';
import { blocksRenderAssets } from './effects/blocks-render-assets.ts';
import { blocksShareImage } from './effects/blocks-share-image.ts';
import { blocksSite } from './effects/blocks-site.ts';
import { blocksSitemap } from './effects/blocks-sitemap.ts';
import { expectationBroken } from './effects/expectation-broken.ts';
import { revealsSecret } from './effects/reveals-secret.ts';
import { codeBlock } from './file/code-block.ts';
import { fileName } from './file/file-name.ts';
import { htmlBody } from './file/html-body.ts';
import { httpStatus } from './file/http-status.ts';
import { leadingBom } from './file/leading-bom.ts';
import { mergeConflict } from './file/merge-conflict.ts';
import { notUtf8 } from './file/not-utf8.ts';
import { otherOrigin } from './file/other-origin.ts';
import { sourceCode } from './file/source-code.ts';
import { templateSyntax } from './file/template-syntax.ts';
import { tooLarge } from './file/too-large.ts';
import { adsbotNotCovered } from './groups/adsbot-not-covered.ts';
import { cdnBlockCancelsRule } from './groups/cdn-block-cancels-rule.ts';
import { fallbackAgent } from './groups/fallback-agent.ts';
import { groupRunsOn } from './groups/group-runs-on.ts';
import { namedGroupDropsRules } from './groups/named-group-drops-rules.ts';
import { namedGroupNoRules } from './groups/named-group-no-rules.ts';
import { ruleOutsideGroup } from './groups/rule-outside-group.ts';
import { splitGroup } from './groups/split-group.ts';
import { canonicalMissing, canonicalNoindex, canonicalOtherOrigin } from './pages/canonicals.ts';
import { noindexSite } from './pages/noindex-site.ts';
import { pageFails } from './pages/page-fails.ts';
import { tagChecks } from './pages/page-tags.ts';
import { sitemapMissingPage, sitemapNoindex, sitemapNotCanonical, sitemapRedirect } from './pages/sitemap-pages.ts';
import { absoluteUrl } from './paths/absolute-url.ts';
import { anchorMissesQuery } from './paths/anchor-misses-query.ts';
import { caseMismatch } from './paths/case-mismatch.ts';
import { dollarInside } from './paths/dollar-inside.ts';
import { emptyDisallow } from './paths/empty-disallow.ts';
import { extensionTooWide } from './paths/extension-too-wide.ts';
import { hashCutsRule } from './paths/hash-cuts-rule.ts';
import { htmlEntity } from './paths/html-entity.ts';
import { localeNotCovered } from './paths/locale-not-covered.ts';
import { missingStar } from './paths/missing-star.ts';
import { noLeadingSlash } from './paths/no-leading-slash.ts';
import { paramFirstOnly } from './paths/param-first-only.ts';
import { prefixOverreach } from './paths/prefix-overreach.ts';
import { regexSyntax } from './paths/regex-syntax.ts';
import { severalPaths } from './paths/several-paths.ts';
import { slashMissesBare } from './paths/slash-misses-bare.ts';
import { spaceInPath } from './paths/space-in-path.ts';
import { copiedMarks } from './records/copied-marks.ts';
import { crawlDelay } from './records/crawl-delay.ts';
import { extensionDirective } from './records/extension-directive.ts';
import { hostDirective } from './records/host-directive.ts';
import { invalidLine } from './records/invalid-line.ts';
import { invisibleCharacter } from './records/invisible-character.ts';
import { keyPrefix } from './records/key-prefix.ts';
import { noindexDirective } from './records/noindex-directive.ts';
import { oneLineFile } from './records/one-line-file.ts';
import { placeholder } from './records/placeholder.ts';
import { sitemapList } from './records/sitemap-list.ts';
import { sitemapNotAbsolute } from './records/sitemap-not-absolute.ts';
import { sitemapUnreachable } from './records/sitemap-unreachable.ts';
import { typoAgentLine } from './records/typo-agent-line.ts';
import { typoTolerated } from './records/typo-tolerated.ts';
import { unknownKey } from './records/unknown-key.ts';

/** Causes come before their symptoms: a finding can hide only those of later checks. */
export const checksBySubject: Readonly<Record<string, readonly Check[]>> = {
  Expectations: [expectationBroken],
  'The file': [
    notUtf8,
    sourceCode,
    htmlBody,
    codeBlock,
    mergeConflict,
    templateSyntax,
    leadingBom,
    tooLarge,
    fileName,
    httpStatus,
    otherOrigin,
  ],
  Records: [
    invisibleCharacter,
    oneLineFile,
    copiedMarks,
    placeholder,
    keyPrefix,
    typoTolerated,
    typoAgentLine,
    unknownKey,
    invalidLine,
    noindexDirective,
    crawlDelay,
    hostDirective,
    extensionDirective,
    sitemapList,
    sitemapNotAbsolute,
    sitemapUnreachable,
  ],
  'Crawler names': [agentAll, agentList, agentNotAToken, agentHasSpace, agentVersion, agentMisspelt, agentPartialName],
  Paths: [
    hashCutsRule,
    absoluteUrl,
    severalPaths,
    noLeadingSlash,
    regexSyntax,
    spaceInPath,
    htmlEntity,
    dollarInside,
    missingStar,
    extensionTooWide,
    anchorMissesQuery,
    paramFirstOnly,
    emptyDisallow,
    prefixOverreach,
    slashMissesBare,
    localeNotCovered,
    caseMismatch,
  ],
  'AI crawlers': [
    retiredToken,
    listBlocksTooMuch,
    googleExtendedScope,
    sharedTrainingToken,
    sharedTokenSemantics,
    signalInvalid,
  ],
  Groups: [
    ruleOutsideGroup,
    groupRunsOn,
    cdnBlockCancelsRule,
    namedGroupNoRules,
    namedGroupDropsRules,
    splitGroup,
    adsbotNotCovered,
    fallbackAgent,
  ],
  'Effects on the site': [
    blocksSite,
    blocksClicks,
    blocksSitemap,
    blocksNoindex,
    blocksCanonical,
    blocksRedirect,
    blocksRenderAssets,
    blocksShareImage,
    blocksIcon,
    revealsSecret,
  ],
  'Rules that compete': [tie, allowTooShort, allowTooLong, redundant, oldRobotsDiffer],
  'Pages and sitemaps': [
    noindexSite,
    pageFails,
    sitemapNoindex,
    sitemapMissingPage,
    sitemapRedirect,
    sitemapNotCanonical,
    canonicalMissing,
    canonicalNoindex,
    canonicalOtherOrigin,
  ],
  'Tags and headers of pages': tagChecks,
};

export const checks: readonly Check[] = Object.values(checksBySubject).flat();

/** Those that judge lines by the others around them. */
export const checksAcrossLines: ReadonlySet<Check> = new Set(
  ['AI crawlers', 'Groups', 'Effects on the site', 'Rules that compete'].flatMap(
    (subject) => checksBySubject[subject]!,
  ),
);
