import { upsertSearchAttributes, workflowInfo } from '@temporalio/workflow';
import { type Labels, SEARCH_ATTRIBUTES, searchAttributesFor } from '../domain/search-attributes.js';

/** Setting an attribute that the namespace lacks would stall the workflow. One started with a depth has them. */
const searchable = () =>
  workflowInfo()
    .typedSearchAttributes.getAll()
    .some(({ key }) => key.name === SEARCH_ATTRIBUTES.depth);

export function label(labels: Labels): void {
  const attributes = searchAttributesFor(labels);
  if (attributes.length > 0 && searchable()) upsertSearchAttributes(attributes);
}
